cimport cython

cdef long _ROOM, _NONE
ctypedef unsigned char *Bytes

@cython.final
cdef class _Precedents:
    cdef dict moves
    cdef bytearray routes
    cdef list landings_by_base
    cdef bytes kinds, cells, longest_runs
    cdef long columns, stock, waste, draw_count
    cdef bint limits_runs, picks_runs, refills, picks_cards

@cython.final
cdef class Table:
    cdef object _rules, _base
    cdef _Precedents _known
    cdef bytearray _room
    cdef Bytes _cards, _heights, _hidden, _pile_of, _routes, _landings, _kinds
    cdef readonly bytearray heights, hidden, pile_of

    @cython.locals(index=long, count=long, card=long, piles=tuple)
    cdef _load(self, position)

    @cython.locals(index=long, start=long, end=long)
    cpdef position(self)

    @cython.locals(index=Py_ssize_t)
    cpdef play(self, tuple moves)

    @cython.locals(known=_Precedents)
    cdef _ask(self, move)

    @cython.locals(known=_Precedents, lone=bint, number=long, card=long, source=long, target=long)
    @cython.locals(height=long, depth=long, at=long)
    cdef inline bint _repeat(self, move) except -1

    @cython.locals(known=_Precedents, depth=long, under=long, above=long)
    cdef inline long _run_depth(self, long card, long source) except -2

    @cython.locals(known=_Precedents, free=long, empty=long, pile=long)
    cdef inline long _longest_run(self, long target) except -1

    @cython.locals(source=long, target=long, count=long, height=long, left=long, depth=long)
    cdef inline bint _draw(self) except -1

    @cython.locals(height=long)
    cdef inline int _put(self, long card, long target) except -1

    @cython.locals(height=long)
    cpdef long top(self, long pile) except -1

    cdef inline long _footing(self, long pile) except -1
    cdef inline long _route(self, long source, long target, bint lone) except -1
    cdef inline long _landing(self, long card, long target, long footing) except -1
