"""Files of questions: reading them, and keeping those that a phone has sent."""
