"""From pixels to object tokens: the detector, the crop encoder and the pairing of views."""
