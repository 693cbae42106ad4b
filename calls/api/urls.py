from django.urls import path
from rest_framework.routers import SimpleRouter

from calls.api.views import CallViewSet, ChannelViewSet, EraseCallerView

router = SimpleRouter(trailing_slash=False, use_regex_path=False)
router.register("calls", CallViewSet, "api-call")
router.register("channels", ChannelViewSet, "api-channel")

urlpatterns = [path("calls/erase", EraseCallerView.as_view(), name="api-erase-caller"), *router.urls]
