<?xml version="1.0" encoding="UTF-8"?>
<!-- A silver birch: a slender white stem, rising limbs, and fine twigs that hang from them. -->
<tree name="Birch">
  <wood wood_stiffness="8.1" wood_density="833" leaf_load="0.05"/>
  <season bud_start="0.17" turn_start="0.64" fall_start="0.77" spring_color="#84a23a"
          autumn_color_1="#c4b23a" autumn_color_2="#d6aa2c" autumn_color_3="#b07e24"/>
  <bark file="../barks/birch.xml"/>
  <spray file="../sprays/birch.xml"/>
  <mesh edge_length="0.08" max_sides="14" root_flare="0.5" root_flare_height="0.9" leaf_layout="crossed"/>
  <envelope bottom="2" top="19" width="8" profile="0:0.7 0.35:1 0.7:0.75 1:0.2"/>
  <trunk length="18" radius="0.145" radius_curve="0:1 0.1:0.86 0.45:0.48 0.9:0.08 1:0" segments="16"
         noise="7" noise_knots="8" bend_variation="8"/>
  <level count="39" start="0.22" end="0.97" angle="42" length_ratio="0.3"
         length_curve="0:0.85 0.3:1 0.7:0.75 1:0.33" radius_ratio="1" radius_power="1.05" radius_limit="0.8"
         segments="6" noise="16" pull="1.4" pull_curve="0:0.6 0.5:0 1:-2"/>
  <level spacing="0.4" start="0.25" end="0.95" angle="48" length_ratio="0.36" radius_ratio="0.7"
         segments="3" pull="-1.6" prune="0">
    <leaves count="2" start="0.4" angle="25" droop="0.8" size="0.65" face_up="0.2"/>
  </level>
  <level spacing="0.35" start="0.3" end="0.92" length="0.9" length_variation="0.5" radius="0.005"
         segments="2" pull="-4" prune="0">
    <leaves count="3" start="0.05" angle="25" droop="1" size="0.65" face_up="0.2"/>
  </level>
</tree>
