"""The data folder, and the small files in which the box remembers things."""
