"""Trains the detector, the crop encoder and the policy from nothing."""
