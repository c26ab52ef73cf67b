"""What tests compare when two runs should agree."""

from PIL import ImageChops, ImageStat


def cells(report):
    """The fields of a report that describe the world's cells."""
    return [report[field] for field in ("generation", "population", "bbox", "hash")]


def difference(a, b):
    """The mean difference of two pictures, from 0 to 255, in the channel where it is largest."""
    return max(ImageStat.Stat(ImageChops.difference(a, b)).mean)
