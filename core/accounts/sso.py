"""Single sign-on through OpenID Connect."""

import logging
from typing import Any
from urllib.parse import urlsplit

import jwt
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import Group, User
from django.core.exceptions import SuspiciousOperation
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.views import View
from mozilla_django_oidc.auth import OIDCAuthenticationBackend
from requests import RequestException

from core.accounts.audit import audited
from core.accounts.groups import admit_to_admin
from core.accounts.models import Identity
from core.accounts.teams import AGENT

Claims = dict[str, Any]

CLOCK_SKEW_SECONDS = 120
GOOGLE = "accounts.google.com"
# Microsoft's first token format names an issuer that is none of its endpoints.
OTHER_ISSUER_HOSTS = {"login.microsoftonline.com": "sts.windows.net"}

log = logging.getLogger(__name__)


def when_configured(view: type[View]) -> Any:
    @login_not_required
    def respond(request: HttpRequest) -> HttpResponseBase:
        if not settings.OIDC_RP_CLIENT_ID:
            raise Http404
        return view.as_view()(request)

    return respond


def groups_of(claims: Claims) -> QuerySet[Group]:
    theirs = claims.get("groups") or []
    names = {"*", *([theirs] if isinstance(theirs, str) else theirs)}
    if any(settings.OIDC_GROUPS.get(name) == AGENT for name in names - {"*"}):
        names.remove("*")  # what everyone gets would show an agent every call
    return Group.objects.filter(name__in=[ours for name, ours in settings.OIDC_GROUPS.items() if name in names])


def admits_any_google_account() -> bool:
    open_to_all = settings.OIDC_RP_CLIENT_ID and "*" in settings.OIDC_GROUPS and not settings.OIDC_DOMAINS
    return bool(open_to_all) and _host(settings.OIDC_OP_AUTHORIZATION_ENDPOINT) == GOOGLE


def _with_scheme(address: str) -> str:
    """Google writes its issuer both with and without one."""
    return (address if "://" in address else f"https://{address}").rstrip("/")


def _host(address: str) -> str:
    return urlsplit(_with_scheme(address)).hostname or ""


def _is_our_issuer(issuer: str) -> bool:
    """The configured one. With none configured, a token that names one must name the host of an endpoint."""
    if settings.OIDC_ISSUER:
        return _with_scheme(issuer) == _with_scheme(settings.OIDC_ISSUER)
    hosts = {_host(getattr(settings, f"OIDC_OP_{name}_ENDPOINT")) for name in ("AUTHORIZATION", "TOKEN", "JWKS")}
    return not issuer or any(_host(issuer) in (host, OTHER_ISSUER_HOSTS.get(host)) for host in hosts)


def _domain_of(claims: Claims) -> str:
    """The domain that the provider vouches for, or nothing."""
    verified = str(claims.get("email_verified")).lower()
    if claims.get("hd"):
        return "" if verified == "false" else str(claims["hd"])
    # A personal Google account can have a verified address at any company, and keeps it after its owner leaves.
    if verified != "true" or _host(str(claims.get("iss", ""))) == GOOGLE:
        return ""
    name, _, domain = str(claims.get("email", "")).rpartition("@")
    return domain if name else ""


def _follow_provider(identity: Identity, offered: set[int]) -> None:
    """Gives the groups that the provider offers, and takes back only those that it gave before."""
    groups = identity.user.groups
    given = identity.given_groups
    if given is None:
        given = groups.filter(name__in=settings.OIDC_GROUPS.values()).values_list("pk", flat=True)
    by_hand = set(groups.values_list("pk", flat=True)) - set(given)
    groups.set(by_hand | offered)
    identity.given_groups = sorted(offered - by_hand)
    identity.save(update_fields=["given_groups"])


class Backend(OIDCAuthenticationBackend):
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> User | None:
        try:
            return super().authenticate(request, **credentials)
        except (jwt.PyJWTError, RequestException, SuspiciousOperation) as error:
            log.warning("Single sign-on failed: %s", error)
            return None

    def get_payload_data(self, token: str, key: Any) -> Claims:
        return jwt.decode(token, key, [self.OIDC_RP_SIGN_ALGO], {"verify_aud": False}, leeway=CLOCK_SKEW_SECONDS)

    def get_userinfo(self, access_token: str, id_token: str, payload: Claims) -> Claims:
        audience = payload.get("aud", [])
        if settings.OIDC_RP_CLIENT_ID not in ([audience] if isinstance(audience, str) else audience):
            raise SuspiciousOperation("The ID token was made for another client.")
        if not _is_our_issuer(issuer := str(payload.get("iss", ""))):
            raise SuspiciousOperation(f"The ID token's issuer is {issuer!r}. Check VOICELENS_OIDC_ISSUER.")
        about = super().get_userinfo(access_token, id_token, payload)
        if about.get("sub") not in (None, payload.get("sub")):
            raise SuspiciousOperation("The user info is of someone other than the ID token.")
        if payload.get("email", about.get("email")) != about.get("email"):
            about.pop("email_verified", None)  # it speaks of another address
        return about | payload  # some providers put groups only in the ID token

    def verify_claims(self, claims: Claims) -> bool:
        if settings.OIDC_DOMAINS and (domain := _domain_of(claims).lower()) not in settings.OIDC_DOMAINS:
            raise SuspiciousOperation(f"The account's verified domain, {domain!r}, is not in VOICELENS_OIDC_DOMAINS.")
        return bool(claims.get("sub")) and groups_of(claims).exists()

    def filter_users_by_claims(self, claims: Claims) -> QuerySet[User]:
        return User.objects.filter(identity__subject=claims["sub"])

    def create_user(self, claims: Claims) -> User:
        name = (claims.get("preferred_username") or claims.get("email") or claims["sub"])[:110]
        if User.objects.filter(username__iexact=name).exists():
            name = f"{name}-{claims['sub'][:36]}"
        user = User(username=User.normalize_username(name))
        user.set_unusable_password()
        with audited("single sign-on", "create user", user):
            user.save()
            _update(Identity.objects.create(user=user, subject=claims["sub"]), claims)
        return user

    def update_user(self, user: User, claims: Claims) -> User:
        with audited("single sign-on", "edit user", user):
            _update(user.identity, claims)
        return user

    def get_user(self, user_id: int) -> User | None:
        return User.objects.filter(pk=user_id, is_active=True).first()


def _update(identity: Identity, claims: Claims) -> None:
    identity.user.email = claims.get("email") or ""
    identity.user.save(update_fields=["email"])
    _follow_provider(identity, set(groups_of(claims).values_list("pk", flat=True)))
    admit_to_admin(identity.user)
