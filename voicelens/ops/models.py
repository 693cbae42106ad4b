"""What the machines of one install know of each other."""

from django.db import models

WEB = "web"  # beside the lanes


class Heartbeat(models.Model):
    """One running `serve` or `worker`, in one of its lanes."""

    machine = models.CharField(max_length=300)  # its host's name and its process id
    lane = models.CharField(max_length=10)
    processes = models.PositiveSmallIntegerField()
    seen_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.lane} on {self.machine}"


class KeyDigest(models.Model):
    """The one row by which a machine learns whether it has the install's secret key."""

    digest = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "Digest of the secret key"


class PossibleOrphan(models.Model):
    """A file that was about to be stored, or that could not be deleted."""

    name = models.CharField(max_length=255)
    noted_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        db_table = "ops_possiblestray"  # its released name
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
