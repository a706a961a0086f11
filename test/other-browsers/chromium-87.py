# A window of Qt 5's WebEngine, which is Chromium 87, to be driven through QTWEBENGINE_REMOTE_DEBUGGING.

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

app = QApplication(["parlor"])
view = QWebEngineView()
view.resize(int(sys.argv[1]), int(sys.argv[2]))
view.load(QUrl("about:blank"))
view.show()
app.exec_()
