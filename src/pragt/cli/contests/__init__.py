"""What `pragt arena` and `pragt tournament` share: options, progress and results."""
