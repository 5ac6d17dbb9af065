"""What the services and the command line share for whoever runs and moderates an installation."""
