<?xml version="1.0" encoding="UTF-8"?>
<!-- A flowering cherry: a short, banded trunk that opens into a wide vase, all blossom before its leaves. -->
<tree name="Cherry">
  <wood wood_stiffness="9" wood_density="721" leaf_load="0.06"/>
  <season blossom_start="0.16" blossom_length="0.22" bud_start="0.28" bud_length="0.14"
          spring_color="#7f8438" autumn_color_1="#d09a30" autumn_color_2="#cc5a24" autumn_color_3="#9c2c20"/>
  <bark file="../barks/cherry.xml"/>
  <spray file="../sprays/cherry.xml"/>
  <mesh edge_length="0.07" max_sides="18" root_flare="0.45" root_flare_height="0.7" leaf_layout="cluster"
        leaf_fold="35"/>
  <envelope bottom="1.7" top="8.8" width="10.5" profile="0:0.7 0.35:1 0.75:0.8 1:0.35"/>
  <trunk length="8.5" radius="0.155" radius_curve="0:1 0.2:0.94 0.5:0.45 0.9:0.11 1:0" segments="12"
         noise="14" noise_curve="0:0.3 0.4:1" pull="0.1" base_forks="4" fork_start="0.2" fork_angle="38"
         fork_balance="0.5" fork_radius="0.55" fork_depth="1"/>
  <roots count="5" length="0.7" segments="4"/>
  <level count="13" start="0.34" end="0.94" angle="50" length_ratio="0.42" length_curve="0:1 1:0.4"
         radius_ratio="0.9" segments="5" noise="22" pull="-0.1"/>
  <level spacing="0.33" start="0.25" end="0.93" length_ratio="0.42" radius_ratio="0.75" segments="3"
         noise="22" prune="0.5">
    <leaves count="2" start="0.4" angle="25" size="0.7"/>
  </level>
  <level spacing="0.28" start="0.3" end="0.85" length="0.5" radius="0.006" segments="1" prune="0">
    <leaves count="1" start="0.3" end="0.6" angle="20" size="0.7"/>
  </level>
</tree>
