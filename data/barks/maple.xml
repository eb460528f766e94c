<!-- Norway maple: fine, shallow, regular ridges. -->
<bark pattern="furrowed" seed="2" count="26" stretch="7" furrow_width="0.55" depth="0.006" color="#625d54"
      second_color="#50483e" dark_color="#2c2620"/>
