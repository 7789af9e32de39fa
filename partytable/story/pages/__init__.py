"""The story as screens to leaf through. They keep nothing, like any flow."""
