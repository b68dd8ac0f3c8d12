"""Makes the word lists, meanings and sounds that ship. The wheel leaves this folder out."""
