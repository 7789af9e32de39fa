import gc
import weakref

from PySide6.QtCore import QEventLoop, QObject, QTimer

from partytable.widgets.collector import collect_when_idle


def test_discarded_qt_objects_go_when_the_loop_idles_and_never_at_an_allocation(qapp):
    gc.enable()
    collect_when_idle.cache_clear()
    collect_when_idle()
    discarded = QObject()
    discarded.cycle = discarded
    alive = weakref.ref(discarded)
    del discarded
    churn = [[] for _ in range(20 * gc.get_threshold()[0])]
    assert churn and alive() is not None
    loop, ticks = QEventLoop(), iter(range(3000))
    timer = QTimer(interval=10)
    timer.timeout.connect(lambda: loop.quit() if alive() is None or next(ticks, None) is None else None)
    timer.start()
    loop.exec()
    timer.stop()
    assert alive() is None
