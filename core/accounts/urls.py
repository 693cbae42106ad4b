from django.contrib.auth.views import LogoutView
from django.urls import path
from mozilla_django_oidc.views import OIDCAuthenticationCallbackView, OIDCAuthenticationRequestView

from core.accounts import views
from core.accounts.sso import when_configured

urlpatterns = [
    path("login", views.Login.as_view(), name="login"),
    path("logout", LogoutView.as_view(), name="logout"),
    path("password", views.ChangePassword.as_view(), name="password"),
    path("login/sso", when_configured(OIDCAuthenticationRequestView), name="oidc_authentication_init"),
    path("login/sso/callback", when_configured(OIDCAuthenticationCallbackView), name="oidc_authentication_callback"),
]
