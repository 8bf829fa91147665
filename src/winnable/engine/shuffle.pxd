cimport cython
from libc.stdint cimport uint64_t

cdef uint64_t _MASK, _STEP, _MIX_1, _MIX_2

@cython.locals(deck=list, state=uint64_t, mixed=uint64_t, i=int, j=int)
cpdef shuffle(deal)
