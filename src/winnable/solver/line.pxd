cimport cython

cdef bytes _RANK, _SUIT, _TARGET
cdef list _MOVES
cdef int _DASH

@cython.locals(index=Py_ssize_t, at=Py_ssize_t, card=int)
cpdef read_line(bytes text)
