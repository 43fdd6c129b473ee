"""Draw the N x N snail matrix the way a matplotlib user would.

Usage: matplotlib_peer.py N OUTPUT.{png,svg,pdf,gif}

Stills are 1920x1080; a GIF is 1280x720 and fills in over at most 100 frames.
To be fair to matplotlib this skips pyplot, axes, ticks and layout engines,
computes the matrix with numpy, and reuses its artists between frames.
"""
import sys
from collections.abc import Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

DPI = 100
BOARD = 0.92  # side of the board, as a share of the picture's height
MAX_LABELLED_N = 40
MAX_FRAMES = 100


def snail(n: int) -> np.ndarray:
    row, col = np.ogrid[:n, :n]
    ring = np.minimum(np.minimum(row, n - 1 - row), np.minimum(col, n - 1 - col))
    along = row + col - 2 * ring
    step = np.where(row <= col, along, 4 * (n - 1 - 2 * ring) - along)
    return 4 * ring * (n - ring) + step + 1


def ink_for(rgba: Sequence[float]) -> str:
    """Black or white, whichever has the higher WCAG contrast."""
    rgb = np.array(rgba[:3])
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return "black" if linear @ (0.2126, 0.7152, 0.0722) > 0.179 else "white"


def draw(matrix: np.ndarray, width: int, height: int) -> tuple:
    """Return the figure, its image and the labels keyed by value."""
    n = len(matrix)
    figure = Figure(figsize=(width / DPI, height / DPI), dpi=DPI)
    FigureCanvasAgg(figure)
    axes = figure.add_axes((0, (1 - BOARD) / 2, 1, BOARD))
    axes.set_axis_off()
    image = axes.imshow(matrix, cmap=colormaps["viridis"].with_extremes(bad="0.92"),
                        vmin=1, vmax=n * n, interpolation="none")
    labels = {}
    if n <= MAX_LABELLED_N:
        cell_points = height * BOARD / n * 72 / DPI
        size = cell_points * min(0.5, 1.2 / len(str(n * n)))
        for (row, col), value in np.ndenumerate(matrix):
            labels[value] = axes.text(col, row, str(value), ha="center", va="center",
                                      size=size, color=ink_for(image.to_rgba(value)))
    return figure, image, labels


def save_animation(matrix: np.ndarray, path: str) -> None:
    from matplotlib.animation import FuncAnimation, PillowWriter

    figure, image, labels = draw(matrix, 1280, 720)
    frames = min(MAX_FRAMES, matrix.size)

    def show(frame: int) -> None:
        filled = (frame + 1) * matrix.size // frames
        image.set_data(np.ma.masked_greater(matrix, filled))
        for value, label in labels.items():
            label.set_visible(value <= filled)

    FuncAnimation(figure, show, frames=frames).save(path, writer=PillowWriter(fps=10))


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    matrix, path = snail(int(sys.argv[1])), sys.argv[2]
    if path.lower().endswith(".gif"):
        save_animation(matrix, path)
    else:
        draw(matrix, 1920, 1080)[0].savefig(path)


if __name__ == "__main__":
    main()
