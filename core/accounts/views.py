from typing import Any

from django.conf import settings
from django.contrib.auth import views
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpResponse

from core.accounts.audit import audited


class Login(views.LoginView):
    template_name = "accounts/login.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context, single_sign_on=bool(settings.OIDC_RP_CLIENT_ID))


class ChangePassword(SuccessMessageMixin, views.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = "/"
    success_message = "Your password is changed."

    def form_valid(self, form: Any) -> HttpResponse:
        with audited(form.user, "edit user", form.user):
            return super().form_valid(form)
