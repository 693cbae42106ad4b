"""Looking for what should be gone."""

import numpy as np
from django.apps import apps
from django.core import serializers

from calls.audio.decode import RATE, decode
from calls.files import local_path


def whole_database():
    return "".join(serializers.serialize("json", model._default_manager.all()) for model in apps.get_models())


def loudest(file, start, end):
    with local_path(file) as path:
        return max(np.abs(channel[int(start * RATE) : int(end * RATE)]).max() for channel in decode(path).channels)
