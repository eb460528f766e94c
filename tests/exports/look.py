"""Pictures GLBs and OBJs side by side as Blender imports them, and lists what arrived.

usage: blender --background --factory-startup --python look.py -- OUT.png SIDE FILE...
"""
import math
import re
import sys

import bpy
import numpy
from mathutils import Matrix, Vector

# Debian 12 pairs Blender 3.4's glTF importer with a NumPy that no longer has this name.
setattr(numpy, "bool", bool)


def load(path: str) -> list[bpy.types.Object]:
    before = set(bpy.data.objects)
    (bpy.ops.wm.obj_import if path.endswith(".obj") else bpy.ops.import_scene.gltf)(filepath=path)
    objects = sorted(set(bpy.data.objects) - before, key=lambda item: str(item.name))
    for item in objects[:8]:
        print("ARRIVED", repr(item.name), [round(side, 2) for side in item.dimensions], len(item.data.uv_layers),
              "UV sets", [material.name for material in item.data.materials])
    return objects


def fit_into_cell(objects: list[bpy.types.Object], framed: list[Vector], column: int, row: int) -> None:
    low, high = Vector(numpy.min(framed, axis=0)), Vector(numpy.max(framed, axis=0))
    size = high - low
    tilt = Matrix.Rotation(0.5 if size.x > 3 * size.z else 0, 4, "X")
    place = Matrix.Translation((column + 0.5, 3 * row, -row - 0.5)) @ tilt @ Matrix.Scale(0.94 / max(size.x, size.z), 4)
    for item in objects:
        item.matrix_world = place @ Matrix.Translation(-(low + high) / 2) @ item.matrix_world


def arrange(paths: list[str]) -> tuple[int, int]:
    """Gives each file a cell, or each level of a ladder; returns the columns and rows."""
    cells = 0
    for path in paths:
        objects = load(path)
        groups = [[item] for item in objects] if re.search(r"_LOD\d", objects[0].name) else [objects]
        framed = [item.matrix_world @ Vector(corner) for item in groups[0] for corner in item.bound_box]
        for group in groups:
            fit_into_cell(group, framed, cells % 5, cells // 5)
            cells += 1
    return min(cells, 5), math.ceil(cells / 5)


def render(output: str, side: int, columns: int, rows: int) -> None:
    scene = bpy.context.scene
    bpy.ops.object.camera_add(location=(columns / 2, -5, -rows / 2), rotation=(math.pi / 2, 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    scene.camera.data.ortho_scale = max(columns, rows)
    bpy.ops.object.light_add(type="SUN", rotation=(0.6, -0.6, 0))
    bpy.context.object.data.energy = 3.2
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.48, 0.6, 0.75)
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 6
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x, scene.render.resolution_y = columns * side, rows * side
    scene.render.filepath = output
    bpy.ops.render.render(write_still=True)


def main() -> None:
    output, side, *paths = sys.argv[sys.argv.index("--") + 1:]
    bpy.ops.wm.read_factory_settings(use_empty=True)
    render(output, int(side), *arrange(paths))


main()
