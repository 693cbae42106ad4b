"""The admin pages that need stored calls. `workflows.authoring.admin` routes to them."""
