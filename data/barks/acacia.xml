<!-- Acacia: dark, stringy ridges over reddish furrows. -->
<bark pattern="furrowed" seed="6" count="20" stretch="8" furrow_width="0.7" depth="0.011" color="#4a443e"
      second_color="#3e322a" lichen="0"/>
