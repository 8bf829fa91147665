cimport cython

@cython.final
cdef class _Steps:
    cdef object _rules, _position
    cdef list _names, _origins, _goals, _empty_goals

    @cython.locals(rows=list, made=long, end=long, taps=long, words=str)
    cpdef text(self, tuple moves)

    @cython.locals(left=long, taps=long)
    cdef tuple _draws(self, long most)

    @cython.locals(names=list, run=str, goal=str, words=str)
    cdef str _card_move(self, move)
