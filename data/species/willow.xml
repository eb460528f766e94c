<?xml version="1.0" encoding="UTF-8"?>
<!-- A weeping willow: a leaning bole, arching limbs, and curtains of strands that fall almost to the ground. -->
<tree name="Willow">
  <wood wood_stiffness="5.4" wood_density="817" leaf_load="0.085"/>
  <season bud_start="0.12" turn_start="0.7" fall_start="0.83" spring_color="#a0b040"
          autumn_color_1="#a8ac3c" autumn_color_2="#c8b43c" autumn_color_3="#a88c34"/>
  <bark file="../barks/willow.xml"/>
  <spray file="../sprays/willow.xml"/>
  <mesh edge_length="0.13" max_sides="20" root_flare="0.6" lobe_depth="0.06" leaf_layout="crossed"/>
  <envelope bottom="1.6" top="14" width="16" profile="1"/>
  <trunk angle="5" length="11.6" radius="0.38" radius_curve="0:1 0.12:0.9 0.23:0.92 0.5:0.335 0.9:0.08 1:0"
         segments="12" noise="16" noise_curve="0:0.4 0.5:1.2" pull="-0.5" pull_curve="0:-0.3 0.55:0 1:4"
         base_forks="3" fork_start="0.22" fork_angle="28" fork_balance="0.8" fork_radius="0.62"
         fork_depth="1"/>
  <level count="11" start="0.32" end="0.95" angle="50" angle_curve="0:1 1:1.35" length_ratio="0.5"
         length_curve="0:1.1 0.5:0.9 1:0.62" radius_ratio="0.75" segments="6" noise="20" pull="2"
         pull_curve="0:0.5 0.4:-0.45 1:-2.2"/>
  <level spacing="0.8" start="0.28" end="0.95" angle="58" angle_curve="1" length_ratio="0.4"
         radius_ratio="0.6" segments="4" pull="3" pull_curve="0:0.1 0.4:-0.8 1:-2">
    <leaves count="5" start="0.1" end="0.9" angle="70" size="1.2" aspect="0.3" droop="1.5" face_up="0"/>
  </level>
  <level spacing="0.62" start="0.3" end="0.95" length="3.2" length_variation="0.5" radius="0.007"
         segments="3" segment_bias="0.7" noise="4" bend_variation="0" pull="-16">
    <leaves spacing="0.75" start="0.05" end="0.9" angle="16" size="1.5" aspect="0.3" droop="2" face_up="0"/>
  </level>
  <impostor light="0.956 0.959 0.933" area="1.03" contrast="0.002" noon="0.147" in_line="0.033"/>
  <retouch lod="1" light="1.007 1.001 1.005" area="0.998" contrast="-0.028"/>
  <retouch lod="2" light="0.965 0.955 0.961" area="0.998" contrast="0.014"/>
  <retouch lod="3" light="0.95 0.946 0.938" area="1.065" contrast="-0.064"/>
</tree>
