<?xml version="1.0" encoding="UTF-8"?>
<!-- A flowering cherry: a short, banded trunk that opens into a wide vase, all blossom before its leaves. -->
<tree name="Cherry">
  <wood wood_stiffness="9" wood_density="721" leaf_load="0.04"/>
  <season blossom_start="0.16" blossom_length="0.22" bud_start="0.28" bud_length="0.14"
          spring_color="#7f8438" autumn_color_1="#d09a30" autumn_color_2="#cc5a24" autumn_color_3="#9c2c20"/>
  <bark file="../barks/cherry.xml"/>
  <spray file="../sprays/cherry.xml"/>
  <mesh edge_length="0.07" max_sides="18" root_flare="0.55" root_flare_height="0.8" leaf_layout="crossed"
        leaf_fold="35" lobe_depth="0.05"/>
  <envelope bottom="2.3" top="8" width="12" profile="0:0.65 0.4:1 0.8:0.8 1:0.45"/>
  <trunk length="8" radius="0.19" radius_curve="0:1 0.12:0.92 0.21:0.98 0.5:0.42 0.75:0.15 0.9:0.072 1:0"
         segments="14" noise="18" noise_knots="9" noise_curve="0:0.5 0.3:1.2" pull="0.1" base_forks="4"
         fork_start="0.2" fork_angle="48" fork_angle_variation="10" fork_balance="0.3" fork_radius="0.58"
         fork_depth="1"/>
  <level count="11" start="0.36" end="0.94" angle="50" length_ratio="0.42" length_curve="0:1 1:0.4"
         radius_ratio="1" segments="6" noise="26" pull="-0.1"/>
  <level spacing="0.32" start="0.3" end="0.93" length_ratio="0.42" radius_ratio="0.9" segments="3"
         noise="22" prune="0.5">
    <leaves count="1" start="0.6" end="0.9" angle="25" size="0.95" aspect="0.9"/>
  </level>
  <level spacing="0.32" start="0.3" end="0.85" length="0.6" radius="0.006" segments="2" prune="0">
    <leaves count="2" start="0" end="0.7" angle="25" size="0.95" aspect="0.9"/>
  </level>
  <impostor light="1.047 1.015 1.16" area="0.995" contrast="-0.019" noon="0.024" in_line="0.009"/>
  <retouch lod="1" light="1.007 1.006 1.022" area="0.996" contrast="-0.01"/>
  <retouch lod="2" light="0.992 0.988 1.008" area="1" contrast="0.045"/>
  <retouch lod="3" light="0.974 0.978 0.997" area="1.018" contrast="-0.039"/>
</tree>
