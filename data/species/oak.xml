<?xml version="1.0" encoding="UTF-8"?>
<!-- An open-grown oak: a short, stout bole that breaks into crooked, spreading limbs. -->
<tree name="Oak" scale_variation="0.06">
  <wood wood_stiffness="9.3" wood_density="1026" leaf_load="0.075"/>
  <season bud_start="0.24" turn_start="0.68" fall_start="0.82" spring_color="#7f8f35"
          autumn_color_1="#9a8530" autumn_color_2="#96602a" autumn_color_3="#6e4524"/>
  <bark file="../barks/oak.xml"/>
  <spray file="../sprays/oak.xml"/>
  <mesh edge_length="0.14" max_sides="22" root_flare="0.5" root_flare_height="1.5" lobe_depth="0.05"
        leaf_layout="cluster" leaf_fold="48" junction_flare="0.6"/>
  <envelope bottom="2.6" top="16.8" width="18.5" profile="0:0.8 0.27:1 0.6:0.85 0.86:0.5 1:0.2"/>
  <trunk length="15.5" length_variation="0.03" radius="0.49"
         radius_curve="0:1 0.14:0.9 0.25:0.88 0.45:0.43 0.7:0.12 0.9:0.05 1:0" segments="14" noise="24"
         noise_knots="8" noise_curve="0:0.2 0.25:0.5 0.6:1.4" pull="0.35" base_forks="2" fork_start="0.25"
         fork_angle="36" fork_balance="0.45" fork_radius="0.68" fork_depth="1" fork_children="0.95"/>
  <roots count="6" start="0.024" end="0.038" length="1.75" length_variation="0.25" radius_ratio="0.48"
         radius_curve="0:1 0.35:0.7 0.7:0.34 1:0" segments="6" segment_bias="0" noise="24"/>
  <level count="13" start="0.17" end="0.93" angle="68" angle_curve="0:1.15 0.5:0.9 1:0.6"
         length_ratio="0.56" length_variation="0.16" length_curve="0:1.1 0.4:0.75 1:0.4" radius_ratio="0.85"
         radius_power="1.2" radius_limit="0.9" segments="8" segment_bias="0" noise="38" noise_knots="7" pull="0.25"
         prune="0.8"/>
  <level spacing="0.62" start="0.3" end="0.94" angle="55" length_ratio="0.42" length_curve="0:1 1:0.6"
         radius_ratio="0.9" segments="4" noise="36" pull="0.35" prune="0.6">
    <leaves count="1" start="0.9" angle="10" size="1.05"/>
  </level>
  <level spacing="0.44" start="0.35" end="0.9" angle="55" length="0.8" length_curve="0:1 1:0.7"
         radius="0.013" segments="2" noise="30" noise_knots="2" prune="0">
    <leaves count="2" start="0" end="0.8" angle="35" size="1.05"/>
  </level>
  <impostor light="0.967 0.97 1.009" area="1.027" contrast="-0.035" noon="0.041" in_line="-0.044"/>
  <retouch lod="1" light="0.999 0.996 0.995" area="1.001" contrast="-0.048"/>
  <retouch lod="2" light="1.002 0.986 1.005" area="1.005" contrast="0.009"/>
  <retouch lod="3" light="1.031 1.024 1.018" area="0.979" contrast="-0.029"/>
</tree>
