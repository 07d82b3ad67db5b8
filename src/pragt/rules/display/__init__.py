"""How a view looks: as text, which the terminal shows too, and as a picture."""
