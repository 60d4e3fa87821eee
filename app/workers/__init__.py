"""Heavy work: the jobs, their queue, and the processes that run them."""
