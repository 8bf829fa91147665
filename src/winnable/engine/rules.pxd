cimport cython

# With a C method or another field, it would no longer pickle as its `__slots__` say.
@cython.trashcan(True)
cdef class Position:
    cdef public object rules, piles, hidden, base

@cython.locals(parts=list, hidden=tuple, pile=tuple, index=long, down=long, card=long)
cdef _line(Position position)

@cython.locals(at=long)
cpdef laid_out(cards, places)

# A game can override a `cpdef` method, but not a `cdef` one.
cdef class Rules:
    cdef public long draw_count
    cdef readonly bint limits_runs
    cdef bint _builds_on_base
    cdef long _first_home
    cdef tuple _roles, _talon
    cdef list _children, _reaches
    cdef dict _decoded

    cpdef long base_rank(self, Position position) except? -1

    @cython.locals(pile=tuple, suit=long)
    cpdef takes(self, Position position, long target)

    cdef _children_in(self, Position position, long card)

    @cython.locals(pile=tuple, depth=long, down=long)
    cpdef run_start(self, Position position, long source)

    @cython.locals(pile=tuple, lone=bint, target=long)
    cdef list _takers(self, Position position, long source, long card, list wanted)

    @cython.locals(key=long)
    cdef bytes _reach(self, long source, bint lone)

    @cython.locals(piles=list)
    cpdef play(self, Position position, move)

    @cython.locals(decoded=tuple, pile=tuple, hidden=tuple, lone=bint, target=cython.uchar)
    @cython.locals(card=long, top=long, source=long, depth=long)
    cdef _move(self, Position position, list piles, move)

    @cython.locals(cards=tuple, stock=long, waste=long, count=long)
    cdef _draw(self, list piles)
