"""An SMTP server on loopback that refuses the addresses it is told to."""

import socketserver
import threading
from email import message_from_bytes


class MailServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Session)
        self.refuses = {}  # address: SMTP code
        self.delivered = []  # (subject, addresses)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class Session(socketserver.StreamRequestHandler):
    def handle(self):
        self.reply(220)
        taken = []
        for line in self.rfile:
            command, code = line[:4].upper(), 250
            if command == b"RCPT":
                address = line.decode().partition("<")[2].partition(">")[0]
                code = self.server.refuses.get(address, 250)
                taken += [address] * (code == 250)
            elif command == b"DATA":
                self.reply(354)
                message = message_from_bytes(b"".join(iter(self.rfile.readline, b".\r\n")))
                self.server.delivered.append((message["Subject"], taken))
            self.reply(221 if command == b"QUIT" else code)

    def reply(self, code):
        self.wfile.write(f"{code} so it is\r\n".encode())
