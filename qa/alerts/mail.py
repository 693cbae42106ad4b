"""Sending one mail, and learning which of its addresses the server refused."""

from smtplib import SMTPAuthenticationError, SMTPException, SMTPRecipientsRefused
from ssl import SSLCertVerificationError

from django.core.mail import EmailMultiAlternatives, get_connection
from django.core.mail.backends import smtp
from django.core.mail.message import sanitize_address

from core.jobs.webhooks import NotDeliveredError


def send_mail(subject: str, body: str, addresses: list[str], *, html: str = "") -> dict[str, int]:
    """Returns each refused address with its SMTP code, which Django's own sending drops if any other was taken."""
    message = EmailMultiAlternatives(subject, body, to=addresses, alternatives=[(html, "text/html")] if html else [])
    given = {sanitize_address(address, "utf-8"): address for address in addresses}
    try:
        with get_connection() as backend:
            if not (isinstance(backend, smtp.EmailBackend) and backend.connection):
                backend.send_messages([message])
                return {}
            content = message.message().as_bytes(linesep="\r\n")  # type: ignore[call-arg]
            refused = backend.connection.sendmail(sanitize_address(message.from_email, "utf-8"), list(given), content)
    except SMTPRecipientsRefused as error:
        # Nobody has the mail, not even an address that was taken before the server hung up.
        last = [*error.recipients.values()][-1]
        refused = {address: error.recipients.get(address, last) for address in given}
    except SMTPAuthenticationError:
        raise NotDeliveredError("The mail server refused the user name or password in EMAIL_URL.") from None
    except SSLCertVerificationError as error:
        raise NotDeliveredError(f"The mail server's certificate is not trusted: {error.verify_message}") from None
    except (SMTPException, OSError) as error:
        raise NotDeliveredError(f"The mail server did not take it ({type(error).__name__}).") from None
    return {given[address]: code for address, (code, _) in refused.items()}
