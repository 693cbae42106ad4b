from django.urls import path

from workflows.intake import views

urlpatterns = [path("webhooks/<slug:vendor>/<slug:token>", views.incoming, name="webhook")]
