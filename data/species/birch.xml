<?xml version="1.0" encoding="UTF-8"?>
<!-- A silver birch: a slender white stem, rising limbs, and fine twigs that hang from them. -->
<tree name="Birch">
  <wood wood_stiffness="8.1" wood_density="833" leaf_load="0.055"/>
  <season bud_start="0.17" turn_start="0.64" fall_start="0.77" spring_color="#84a23a"
          autumn_color_1="#c4b23a" autumn_color_2="#d6aa2c" autumn_color_3="#b07e24"/>
  <bark file="../barks/birch.xml"/>
  <spray file="../sprays/birch.xml"/>
  <mesh edge_length="0.08" max_sides="14" root_flare="0.5" root_flare_height="0.9" leaf_layout="crossed"/>
  <envelope bottom="2" top="21" width="8" profile="0:0.7 0.32:1 0.65:0.75 1:0.2"/>
  <trunk angle_variation="4" length="18" radius="0.15"
         radius_curve="0:1 0.1:0.87 0.45:0.44 0.75:0.17 0.9:0.072 1:0" segments="18" noise="8"
         noise_knots="10" bend_variation="8">
    <leaves count="3" start="0.94" angle="50" size="0.9" aspect="0.55" droop="0.6" face_up="0.2"/>
  </trunk>
  <level count="38" start="0.22" end="0.95" angle="42" length_ratio="0.31" length_variation="0.25"
         length_curve="0:0.85 0.3:1 0.7:0.75 1:0.33" radius_ratio="1" radius_power="1.05" radius_limit="0.8"
         segments="6" noise="16" pull="1.4" pull_curve="0:0.6 0.5:0 1:-2" prune="0.7"/>
  <level spacing="0.45" start="0.3" end="0.95" angle="48" length_ratio="0.36" radius_ratio="0.5"
         segments="3" pull="-1.6" prune="0">
    <leaves count="2" start="0.4" angle="25" droop="0.7" size="1.1" face_up="0.2" aspect="0.55"/>
  </level>
  <level spacing="0.38" start="0.3" end="0.92" length="1.1" length_variation="0.5" radius="0.0035"
         segments="2" pull="-5" prune="0">
    <leaves count="2" start="0" end="0.8" angle="25" droop="1.4" size="1.1" face_up="0.2" aspect="0.55"/>
  </level>
  <impostor light="0.895 0.919 0.846" area="1.008" contrast="-0.007" noon="0.008" in_line="-0.036"/>
  <retouch lod="1" light="0.999 0.988 1.006" area="1.008" contrast="-0.041"/>
  <retouch lod="2" light="0.976 0.972 0.994" area="1.014" contrast="-0.009"/>
  <retouch lod="3" light="1.084 1.075 1.062" area="1.03" contrast="-0.117"/>
</tree>
