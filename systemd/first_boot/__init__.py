"""Installing from the card: `prepare` runs on the owner's computer, and `set_up` on the Pi.

Both use only the standard library, and `prepare` runs on Python 3.9, which macOS supplies.
"""
