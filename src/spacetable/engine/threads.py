"""How many threads NumPy's linear algebra may use."""

import os


def use_one_blas_thread() -> None:
    """For a process that has not imported NumPy yet, and for those that it starts.

    Left alone it takes every core, and on a busy machine its threads wait for one another.
    """
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
