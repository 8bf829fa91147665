cimport cython
from libc.stdint cimport uint64_t

@cython.locals(deck=list, state=uint64_t, mask=uint64_t, offset=uint64_t, last=int, place=int)
cpdef microsoft_shuffle(uint64_t deal)
