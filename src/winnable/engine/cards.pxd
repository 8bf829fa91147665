cimport cython

cdef str _SEPARATORS
cdef dict _RANK_OF_SIGN, _SUIT_OF_SIGN

@cython.locals(card=long)
cpdef write_cards(cards, str separator=*)

@cython.locals(cards=list, signs=list, at=Py_ssize_t, end=Py_ssize_t, is_ten=bint)
cpdef parse_cards(text)
