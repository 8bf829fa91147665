cimport cython

@cython.final
cdef class _Steps:
    cdef object _rules, _table
    cdef bytearray _heights, _hidden, _pile_of
    cdef tuple _stock, _waste
    cdef list _names, _origins, _goals, _empty_goals

    @cython.locals(rows=list, made=long, end=long, taps=long, numbers=str, words=str)
    cpdef text(self, tuple moves)

    @cython.locals(left=long, taps=long)
    cdef tuple _draws(self, long most)

    @cython.locals(names=list, run=str, under=str, words=str)
    @cython.locals(card=long, last=long, source=long, target=long, height=long, down=long)
    cdef str _card_move(self, move)
