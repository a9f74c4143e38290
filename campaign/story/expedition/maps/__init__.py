"""The generator: from a stop on the route to a plan, and from the plan to a scenario."""
