"""Between agents and those who review them: acknowledgements, disputes and coaching notes."""
