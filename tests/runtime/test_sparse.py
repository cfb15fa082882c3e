"""Packing a sparse tensor gives the buffers that SciPy does."""

import numpy as np
import pytest
import scipy.sparse

from costlab.ir.sparse import encoding_in
from costlab.runtime.sparse import pack, unpack
from costlab.support.errors import Failure


def encoding(levels, widths=""):
    return encoding_in(f"#sparse_tensor.encoding<{{ map = (d0, d1) -> ({levels}){widths} }}>")


CSR = encoding("d0 : dense, d1 : compressed")
BLOCKS = "d0 floordiv 2 : dense, d1 floordiv 3 : compressed, d0 mod 2 : dense, d1 mod 3 : dense"


@pytest.mark.parametrize("density", [0, 0.1, 0.6, 1])
def test_against_scipy(density):
    rng = np.random.default_rng(1)
    dense = rng.random((6, 9)) * (rng.random((6, 9)) < density)
    for format, matrix in (
        (CSR, scipy.sparse.csr_array(dense)),
        (encoding("d1 : dense, d0 : compressed"), scipy.sparse.csc_array(dense)),
        (encoding(BLOCKS), scipy.sparse.bsr_array(dense, blocksize=(2, 3))),
    ):
        matrix.sort_indices()
        parts = pack(dense, format)
        buffers = matrix.indptr, matrix.indices, matrix.data.ravel()
        for found, expected in zip(parts[:-1], buffers, strict=True):
            np.testing.assert_array_equal(found, expected)
        for with_zeros in (False, True):
            again = unpack(pack(dense, format, with_zeros), format, (None, None))
            np.testing.assert_array_equal(again, dense)


def test_coordinates_that_do_not_fit_or_are_out_of_range():
    with pytest.raises(Failure, match="i8 cannot hold"):
        pack(np.ones((1, 300)), encoding("d0 : dense, d1 : compressed", ", crdWidth = 8"))
    parts = pack(np.ones((2, 2)), CSR)
    parts[1][0] = 7
    with pytest.raises(Failure, match="out of range"):
        unpack(parts, CSR, (2, 2))
