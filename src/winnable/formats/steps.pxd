cimport cython

cdef list _ROW_STARTS

cdef _row_start(long number, long count)

@cython.final
cdef class _Steps:
    cdef object _rules, _table
    cdef bytearray _heights, _hidden, _pile_of
    cdef tuple _stock, _waste, _reserves
    cdef list _parts, _names, _origins, _goals, _empty_goals

    @cython.locals(made=long, end=long)
    cpdef text(self, tuple moves)

    @cython.locals(left=long, taps=long)
    cdef long _add_draws(self, long number, long most) except -1

    @cython.locals(names=list, parts=list, under=str)
    @cython.locals(card=long, last=long, source=long, target=long, height=long, down=long)
    @cython.locals(reserved=long)
    cdef _add_card_move(self, long number, move)

    cdef _add_reserve(self, long source, long reserve)
