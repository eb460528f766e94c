<?xml version="1.0" encoding="UTF-8"?>
<!-- A Lombardy poplar: a tall, narrow column of limbs that rise close beside the trunk. -->
<tree name="Poplar">
  <wood wood_stiffness="7" wood_density="801" leaf_load="0.08" leaf_flutter="2.4"/>
  <season turn_start="0.66" spring_color="#8c9c3a" autumn_color_1="#bcb438" autumn_color_2="#d8b62c"
          autumn_color_3="#b08a28"/>
  <bark file="../barks/poplar.xml"/>
  <spray file="../sprays/poplar.xml"/>
  <mesh edge_length="0.12" max_sides="20" root_flare="0.5" lobes="6" lobe_depth="0.07" leaf_layout="cluster"
        leaf_fold="28" root_flare_height="1.8"/>
  <trunk length="25" radius="0.33" radius_curve="0:1 0.1:0.82 0.45:0.37 0.9:0.056 1:0" segments="16"
         segment_bias="0.85" noise="2.5"/>
  <level count="85" start="0.04" end="0.95" angle="36" angle_variation="6" angle_curve="0:1.4 0.4:1 1:0.55"
         length_ratio="0.24" length_curve="0:0.6 0.25:1.1 0.7:0.85 1:0.28" radius_ratio="0.8"
         radius_limit="0.65" segments="5" segment_bias="0.5" noise="8" bend_variation="5" pull="2.1"/>
  <level spacing="0.55" start="0.15" end="0.92" angle="36" length_ratio="0.28" radius_ratio="0.8"
         segments="2" noise="10" pull="1.8">
    <leaves spacing="0.4" start="0.15" angle="25" size="1.15" aspect="0.55" droop="-0.3" face_up="0.2"/>
  </level>
  <impostor light="1.036 1.062 1.108" area="1.019" contrast="0.05" noon="-0.087" in_line="-0.075"/>
  <retouch lod="1" light="1.051 1.035 1.066" area="0.995" contrast="0.024"/>
  <retouch lod="2" light="1.024 0.997 1.049" area="1.003" contrast="0.049"/>
  <retouch lod="3" light="1.108 1.076 1.127" area="1.035" contrast="0.009"/>
</tree>
