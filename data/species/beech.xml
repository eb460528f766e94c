<?xml version="1.0" encoding="UTF-8"?>
<!-- A beech: a smooth grey column under a great dome, with its foliage in flat, drooping tiers. -->
<tree name="Beech">
  <wood wood_stiffness="9.5" wood_density="865" leaf_load="0.033"/>
  <season bud_start="0.22" turn_start="0.67" fall_start="0.81" spring_color="#8aac3c"
          autumn_color_1="#c8a030" autumn_color_2="#bc6e24" autumn_color_3="#8e4a20"/>
  <bark file="../barks/beech.xml"/>
  <spray file="../sprays/beech.xml"/>
  <mesh edge_length="0.14" max_sides="22" root_flare="0.55" root_flare_height="1.5" lobe_depth="0.05"
        bark_noise="0.025" leaf_layout="crossed" leaf_fold="22" junction_flare="0.7"/>
  <envelope bottom="2" top="22.5" width="17" profile="0:0.85 0.28:1 0.65:0.86 0.9:0.52 1:0.25"/>
  <trunk length="21" length_variation="0.03" radius="0.45"
         radius_curve="0:1 0.14:0.88 0.23:0.85 0.45:0.36 0.7:0.14 0.9:0.06 1:0" segments="14" noise="7"
         pull="0.5" base_forks="3" fork_start="0.22" fork_angle="27" fork_balance="0.5" fork_radius="0.63"
         fork_depth="1" fork_children="0.85"/>
  <roots count="7" start="0.017" end="0.027" length="1.9" length_variation="0.25" radius_ratio="0.44"
         radius_curve="0:1 0.35:0.68 0.7:0.32 1:0" segments="6" segment_bias="0" noise="26"/>
  <level count="20" start="0.13" end="0.95" angle="56" angle_curve="0:1.3 0.4:0.95 1:0.7"
         length_ratio="0.38" length_variation="0.16" length_curve="0:1.05 0.4:0.85 1:0.42"
         radius_ratio="0.8" radius_limit="0.85" segments="6" noise="15" pull="0.8"
         pull_curve="0:0.4 0.5:-0.8 1:-0.8" prune="0.85"/>
  <level spacing="0.68" start="0.3" end="0.94" rotate="180" rotate_variation="35" azimuth_variation="10"
         angle="48" length_ratio="0.36" radius_ratio="0.7" segments="3" pull="-0.1" prune="0.5">
    <leaves count="3" start="0.4" rotate="180" azimuth_variation="10" angle="25" size="1.25" aspect="0.85"
            droop="0.2"/>
  </level>
  <level spacing="0.95" start="0.25" end="0.75" rotate="180" azimuth_variation="15" length="1.35"
         radius="0.012" segments="2" pull="0" prune="0">
    <leaves count="3" start="0" end="0.85" rotate="180" azimuth_variation="10" angle="30" size="1.25"
            droop="0.35" face_up="0.7" roll_variation="20" aspect="0.85"/>
  </level>
  <impostor light="0.992 0.978 0.993" area="1.032" contrast="-0.02" noon="0.024" in_line="-0.049"/>
  <retouch lod="1" light="1.012 1.005 1.022" area="0.999" contrast="-0.015"/>
  <retouch lod="2" light="1.002 0.999 1.013" area="0.996" contrast="0.019"/>
  <retouch lod="3" light="1.018 1.017 1.02" area="1.016" contrast="-0.022"/>
</tree>
