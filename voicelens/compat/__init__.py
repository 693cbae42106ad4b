"""What keeps programs written against earlier releases working. Nothing else imports it."""
