<?xml version="1.0" encoding="UTF-8"?>
<!-- English ivy. It needs something to climb: see `bough ivy`. The defaults of <ivy> are this plant's. -->
<tree name="Ivy">
  <ivy/>
  <bark file="../barks/ivy.xml"/>
  <spray file="../sprays/ivy.xml"/>
  <wood leaf_flutter="1" leaf_sway="0.35"/>
  <season evergreen="true"/>
  <!-- No flares or lumps, so that stems lie close, and no crown, so that each leaf is lit by its own face. -->
  <mesh edge_length="0.007" max_sides="8" bark_tile="0.08" lobe_depth="0" bark_noise="0" junction_flare="0"
        root_flare="0" leaf_layout="creased" leaf_fold="-9" leaf_normal_card="1" occlusion="0"/>
</tree>
