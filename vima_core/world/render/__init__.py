"""One numba rasteriser draws the policy's views, chips, thumbnails and video."""
