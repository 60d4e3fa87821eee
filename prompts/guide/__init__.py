"""The chapters of "How VIMA works"."""
