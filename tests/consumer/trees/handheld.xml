<platform name="handheld" textures="rgba" vertex="compact" impostor_size="128"/>
