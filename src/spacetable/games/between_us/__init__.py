"""Space Between Us, a race on a track that changes."""
